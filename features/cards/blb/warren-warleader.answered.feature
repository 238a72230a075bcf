Feature: Warren Warleader

  @answered @model-labelled @proves:warren-warleader
  Scenario: After Bob attacks with Grizzly Bears, Grizzly Bears, Savannah Lions, Obsianus Golem, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Warren Warleader"
    And Bob controls 2 "Grizzly Bears", "Obsianus Golem", "Savannah Lions"
    When Bob attacks with "Grizzly Bears", "Grizzly Bears", "Savannah Lions", "Obsianus Golem"
    Then Bob has priority

  @answered @model-labelled @proves:warren-warleader
  Scenario: After Alice attacks with Ancient Brontodon, Alice is asked mode
    Given Alice controls "Warren Warleader", "Ancient Brontodon"
    When Alice attacks with "Ancient Brontodon"
    Then Alice is asked "mode"

  @answered @model-labelled @proves:warren-warleader
  Scenario: After Alice casts Warren Warleader using offspring, Alice controls 6 tapped lands
    Given Alice controls 6 "Plains"
    And Alice has "Warren Warleader" in hand
    Then Alice can cast "Warren Warleader" using offspring
    When Alice casts "Warren Warleader" using offspring
    And the stack resolves
    Then Alice controls 6 tapped lands

  @answered @model-labelled @proves:warren-warleader
  Scenario: After Alice attacks with Grizzly Bears, Bob controls no Rabbit Token
    Given Alice controls "Warren Warleader", "Savannah Lions", "Grizzly Bears"
    When Alice attacks with "Savannah Lions"
    And Alice answers "mode" with 2
    And the stack resolves
    Then "Savannah Lions" is 3/2
    And "Warren Warleader" is 4/4
    When the game advances to Alice's beginning of combat
    Then "Savannah Lions" is 2/1
    When Alice attacks with "Grizzly Bears"
    And Alice answers "mode" with 1
    And the stack resolves
    Then Alice controls 1 "Rabbit Token"
    And Alice's "Rabbit Token" is 1/1
    And Alice's "Rabbit Token" is white
    And Alice's "Rabbit Token" is tapped
    And Alice's "Rabbit Token" is attacking
    And Bob controls no "Rabbit Token"
    And Alice has priority

  @answered @model-labelled @proves:warren-warleader
  Scenario: After Alice casts Warren Warleader and Alice attacks with Pearled Unicorn, Soldier Token, Grizzly Bears, Alice has priority
    Given Alice controls 4 "Plains", "Pearled Unicorn", "Grizzly Bears", "Soldier Token of Raise the Alarm"
    And Alice has "Warren Warleader" in hand
    When Alice casts "Warren Warleader"
    And Alice attacks with "Pearled Unicorn", "Soldier Token", "Grizzly Bears"
    And Alice answers "mode" with 1
    Then Alice has priority
