def promising(i, col):
    k = 1
    while k < i:
        if col[i] == col[k] or abs(col[i] - col[k]) == i - k:
            return False
        k += 1
    return True

def queens(i, col):
    n = len(col) - 1
    if promising(i, col):
        if i == n:
            print(col[1:])
        else:
            for j in range(1, n + 1):
                col[i + 1] = j
                queens(i + 1, col)

n = 8
queens(0, [0] * (n + 1))
