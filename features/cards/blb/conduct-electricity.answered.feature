Feature: Conduct Electricity

  @answered @model-labelled @proves:conduct-electricity
  Scenario: After Alice casts Conduct Electricity targeting Enormous Baloth then Saproling Token, Bob controls no Saproling Token
    Given Alice controls 5 "Mountain", "Enormous Baloth", "Clue Token of Thraben Inspector"
    And Alice has "Conduct Electricity" in hand
    And Bob controls "Saproling Token of Sprout", "Soldier Token of Raise the Alarm"
    Then Alice cannot cast "Conduct Electricity" targeting "Mountain"
    And Alice can cast "Conduct Electricity" targeting "Enormous Baloth" then nothing
    And Alice cannot cast "Conduct Electricity" targeting "Enormous Baloth" then "Clue Token"
    And Alice cannot cast "Conduct Electricity" targeting "Enormous Baloth" then "Enormous Baloth"
    And Alice cannot cast "Conduct Electricity" targeting "Enormous Baloth" then "Saproling Token", "Soldier Token"
    And Alice can cast "Conduct Electricity" targeting "Enormous Baloth" then "Saproling Token"
    When Alice casts "Conduct Electricity" targeting "Enormous Baloth" then "Saproling Token"
    And the stack resolves
    Then "Enormous Baloth" has 6 damage
    And Alice controls 1 "Enormous Baloth"
    And Bob controls no "Saproling Token"

  @answered @model-labelled @proves:conduct-electricity
  Scenario: After Alice casts Conduct Electricity targeting Soldier Token then Zombie Token, Bob controls no Zombie Token
    Given Alice controls 5 "Mountain", "Soldier Token of Raise the Alarm"
    And Alice has "Conduct Electricity" in hand
    And Bob controls "Zombie Token of Moan of the Unhallowed"
    When Alice casts "Conduct Electricity" targeting "Soldier Token" then "Zombie Token"
    And the stack resolves
    Then Bob controls no "Zombie Token"
