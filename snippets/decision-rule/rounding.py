import boundaries as bd

z = -1e-17
print("p is", bd.sigmoid(z))
print("by p >= 0.5:", int(bd.sigmoid(z) >= 0.5))
print("by z >= 0:  ", int(z >= 0))
