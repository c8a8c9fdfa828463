from sklearn.linear_model import LogisticRegression

try:
    LogisticRegression(multi_class="multinomial")
except TypeError as error:
    print("TypeError:", error)
