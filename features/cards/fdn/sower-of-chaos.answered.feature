Feature: Sower of Chaos

  @answered @model-labelled @proves:sower-of-chaos
  Scenario: After Alice activates Sower of Chaos and Bob attacks with Savannah Lions, Alice can block Savannah Lions with Sower of Chaos
    Given Alice controls "Sower of Chaos", 3 "Mountain", "Scathe Zombies"
    And Bob controls "Savannah Lions"
    Then Alice can activate "Sower of Chaos"
    And Alice cannot activate "Sower of Chaos" targeting "Mountain"
    When Alice activates "Sower of Chaos" targeting "Sower of Chaos"
    And the game advances to Bob's beginning of combat
    Then Alice controls 3 tapped lands
    When Bob attacks with "Savannah Lions"
    Then Alice can block "Savannah Lions" with "Sower of Chaos"

  @answered @model-labelled @proves:sower-of-chaos
  Scenario: After Alice activates Sower of Chaos and Alice attacks with Hill Giant, Bob cannot block Hill Giant with Savannah Lions
    Given Alice controls "Sower of Chaos", 3 "Mountain", "Hill Giant"
    And Bob controls "Savannah Lions"
    When Alice activates "Sower of Chaos" targeting "Savannah Lions"
    And Alice attacks with "Hill Giant"
    Then Bob cannot block "Hill Giant" with "Savannah Lions"
