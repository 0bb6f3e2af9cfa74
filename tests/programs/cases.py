def go(k):
    if k == n:
        return 1
    ways = 0
    for i in range(n):
        row[k] = i
        if all(row[j] != i and abs(row[j] - i) != k - j for j in range(k)):
            ways += go(k + 1)
    return ways

for case in range(1, int(input()) + 1):
    n = int(input())
    row = [0] * n
    print(f"#{case} {go(0)}")
