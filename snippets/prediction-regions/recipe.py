ages = round((70 - 10) / 0.25)
salaries = round((149_000 - 20_000) / 0.25)
nodes = ages * salaries
millions = nodes / 1e6
gigabytes = nodes * 2 * 8 / 1e9  # two features, 8 bytes each

print(f"{ages} x {salaries:,} = {nodes:,} nodes")
print(f"{millions:.0f} million, in {gigabytes:.0f} GB")
