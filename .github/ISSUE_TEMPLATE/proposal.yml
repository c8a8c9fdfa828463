name: A proposal for a lesson
description: One idea about decision boundaries that the course lacks.
body:
  - type: input
    id: question
    attributes:
      label: Which question does the lesson answer?
    validations:
      required: true
  - type: textarea
    id: picture
    attributes:
      label: Which picture shows the answer, and on what data?
      description: For new data, give its source and licence.
    validations:
      required: true
  - type: input
    id: place
    attributes:
      label: Which lessons must a reader have done first?
