name: An error in a lesson
description: Something is wrong, unclear or broken.
body:
  - type: input
    id: page
    attributes:
      label: Which page and section?
    validations:
      required: true
  - type: textarea
    id: error
    attributes:
      label: What does it say or do, and what did you expect?
      description: A step that you could not follow counts as an error.
    validations:
      required: true
  - type: input
    id: browser
    attributes:
      label: Your browser and device, if something looks or behaves wrongly
