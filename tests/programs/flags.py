import sys
sys.setrecursionlimit(10**6)
input = sys.stdin.readline
N = int(input())
a, b, c = [False] * N, [False] * (2 * N - 1), [False] * (2 * N - 1)
answer = 0

def dfs(i):
    global answer
    if i == N:
        answer += 1
        return
    for j in range(N):
        if not (a[j] or b[i + j] or c[i - j + N - 1]):
            a[j] = b[i + j] = c[i - j + N - 1] = True
            dfs(i + 1)
            a[j] = b[i + j] = c[i - j + N - 1] = False

dfs(0)
print(answer)
