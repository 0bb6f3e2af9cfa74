def queens(size, placed=()):
    if len(placed) == size:
        yield placed
        return
    for x in range(size):
        if all(x != p and abs(x - p) != len(placed) - i for i, p in enumerate(placed)):
            yield from queens(size, placed + (x,))

for solution in queens(8):
    print(solution)
