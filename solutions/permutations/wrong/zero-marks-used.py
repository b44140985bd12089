# Marks a number as used by writing 0 over it, so a real 0 is never chosen.
# Expect: WA
def permute(nums):
    def orders(left):
        if left == 0:
            return [[]]
        found = []
        for i, number in enumerate(nums):
            if number != 0:
                nums[i] = 0
                found += [[number] + rest for rest in orders(left - 1)]
                nums[i] = number
        return found

    return orders(len(nums))
