from itertools import permutations

def fibonacci(k):
    return k if k < 2 else fibonacci(k - 1) + fibonacci(k - 2)

fibonacci(6)
n = int(input())
for p in permutations(range(n)):
    if n == len({p[i] + i for i in range(n)}) == len({p[i] - i for i in range(n)}):
        print(p)
