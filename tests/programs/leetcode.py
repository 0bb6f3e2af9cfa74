class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        cols, rising, falling = set(), set(), set()
        board = [["."] * n for _ in range(n)]
        result = []

        def backtrack(r):
            if r == n:
                result.append(["".join(row) for row in board])
                return
            for c in range(n):
                if c in cols or r + c in rising or r - c in falling:
                    continue
                cols.add(c); rising.add(r + c); falling.add(r - c)
                board[r][c] = "Q"
                backtrack(r + 1)
                cols.remove(c); rising.remove(r + c); falling.remove(r - c)
                board[r][c] = "."

        backtrack(0)
        return result
