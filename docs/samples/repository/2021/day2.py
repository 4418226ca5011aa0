ahead = aim = depth = 0
for word, number in map(str.split, open("data/2021-02.txt")):
    if word == "forward":
        ahead += int(number)
        depth += aim * int(number)
    else:
        aim += int(number) if word == "down" else -int(number)
print("Part 1:", ahead * aim)
print("Part 2:", ahead * depth)
