Feature: Mentor of the Meek

  @answered @model-labelled @proves:mentor-of-the-meek
  Scenario: After Alice casts Scathe Zombies, Alice has 2 cards in hand
    Given Alice controls "Mentor of the Meek", "Plains", 2 "Swamp"
    And Alice has "Savannah Lions", "Scathe Zombies" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice controls 2 tapped lands
    And Bob has 0 cards in hand
    When the game advances to Alice's precombat main phase
    And Alice casts "Scathe Zombies"
    And the stack resolves
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:mentor-of-the-meek
  Scenario: After Alice casts Wall of Stone, Alice is asked may
    Given Alice controls "Mentor of the Meek", 2 "Plains", 2 "Mountain"
    And Alice has "Wall of Stone" in hand
    When Alice casts "Wall of Stone"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:mentor-of-the-meek
  Scenario: After Bob casts Merfolk of the Pearl Trident, Mentor of the Meek triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Mentor of the Meek"
    And Bob controls "Island"
    And Bob has "Merfolk of the Pearl Trident" in hand
    When Bob casts "Merfolk of the Pearl Trident"
    And the top of the stack resolves
    Then "Mentor of the Meek" triggered 0 times

  @answered @model-labelled @proves:mentor-of-the-meek
  Scenario: After Alice casts Raise the Alarm, Alice is asked may
    Given Alice controls "Mentor of the Meek", 4 "Plains"
    And Alice has "Raise the Alarm" in hand
    And Bob controls "Plains"
    When Alice casts "Raise the Alarm"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "may"

  @answered @model-labelled @proves:mentor-of-the-meek
  Scenario: After Alice casts Mentor of the Meek, Alice can cast Pearled Unicorn
    Given Alice controls 6 "Plains"
    And Alice has "Mentor of the Meek", "Pearled Unicorn" in hand
    When Alice casts "Mentor of the Meek"
    And the top of the stack resolves
    Then Alice can cast "Pearled Unicorn"

  @answered @model-labelled @proves:mentor-of-the-meek
  Scenario: After Alice casts Hill Giant, Mentor of the Meek triggered 0 times
    Given Alice controls "Mentor of the Meek", 3 "Plains", "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    Then "Mentor of the Meek" triggered 0 times

  @answered @model-labelled @proves:mentor-of-the-meek
  Scenario: After Alice plays Forest, Alice can decline to attack
    Given Alice controls "Mentor of the Meek"
    And Alice has "Forest" in hand
    When Alice plays "Forest"
    Then Alice can decline to attack
