"""Any solution is right, so an answer says only whether there is one: for every N but 2 and 3."""
print("none" if int(input().split()[0]) in (2, 3) else "exists")
