def total(n, above=[]):
    if len(above) == n:
        return 1
    return sum(
        total(n, above + [x])
        for x in range(n)
        if all(x != q and abs(x - q) != len(above) - i for i, q in enumerate(above))
    )

print(total(int(open(0).read())))
