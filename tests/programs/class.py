class Puzzle:
    def __init__(self, size):
        self.size = size
        self.queens = []
        self.found = 0

    def extend(self):
        if len(self.queens) == self.size:
            self.found += 1
            print(f"Solution {self.found}:")
            for q in self.queens:
                print(". " * q + "Q " + ". " * (self.size - q - 1))
        for x in range(self.size):
            self.attempt(x)

    def attempt(self, x):
        if all(x != q and abs(x - q) != len(self.queens) - i for i, q in enumerate(self.queens)):
            self.queens.append(x)
            self.extend()
            self.queens.pop()

Puzzle(8).extend()
