import sys

def count(full, cols, left, right):
    if cols == full:
        return 1
    total = 0
    free = full & ~(cols | left | right)
    while free:
        bit = free & -free
        free ^= bit
        total += count(full, cols | bit, (left | bit) << 1, (right | bit) >> 1)
    return total

print(count((1 << int(sys.argv[1])) - 1, 0, 0, 0))
