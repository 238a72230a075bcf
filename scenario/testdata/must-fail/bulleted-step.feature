# message names: remove what stands before it
Feature: This must fail

  Scenario: A step behind a bullet is not prose
    - Then Alice has 3 life
    Then Alice has 20 life
