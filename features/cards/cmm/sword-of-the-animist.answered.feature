Feature: Sword of the Animist

  @answered @model-labelled @proves:sword-of-the-animist
  Scenario: Craw Wurm is 7/5
    Given Alice controls "Craw Wurm", "Sword of the Animist"
    And "Sword of the Animist" is attached to "Craw Wurm"
    Then "Craw Wurm" is 7/5

  @answered @model-labelled @proves:sword-of-the-animist
  Scenario: After Bob attacks with Savannah Lions, Sword of the Animist triggered 1 time
    Given it is Bob's precombat main phase
    And Alice controls "Sword of the Animist"
    And Bob controls "Savannah Lions"
    And "Sword of the Animist" is attached to "Savannah Lions"
    When Bob attacks with "Savannah Lions"
    Then "Sword of the Animist" triggered 1 time
    And Bob has priority

  @answered @model-labelled @proves:sword-of-the-animist
  Scenario: Alice cannot use equip of Sword of the Animist because of cost
    Given Alice controls "Savannah Lions", "Sword of the Animist", "Forest"
    Then Alice cannot use equip of "Sword of the Animist" because of cost

  @answered @model-labelled @proves:sword-of-the-animist
  Scenario: Alice can use equip of Sword of the Animist
    Given Alice controls "Scathe Zombies", "Sword of the Animist", 2 "Forest"
    Then Alice can use equip of "Sword of the Animist"

  @answered @model-labelled @proves:sword-of-the-animist
  Scenario: After Alice attacks with Saproling Token, Alice controls 1 tapped land
    Given Alice controls "Saproling Token of Sprout", "Sword of the Animist"
    And Alice has "Forest" on top of her library
    And Bob has "Island" on top of his library
    And "Sword of the Animist" is attached to "Saproling Token"
    When Alice attacks with "Saproling Token"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Island" in library
    When Alice answers "search" with "Forest"
    And combat ends
    Then Alice controls 1 "Forest"
    And Alice's library was shuffled
    And Bob's library was not shuffled
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:sword-of-the-animist
  Scenario: After Bob attacks with Soldier Token, Grizzly Bears, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls "Sword of the Animist"
    And Bob controls "Soldier Token of Raise the Alarm", "Grizzly Bears"
    And "Sword of the Animist" is attached to "Soldier Token"
    When Bob attacks with "Soldier Token", "Grizzly Bears"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:sword-of-the-animist
  Scenario: After Bob attacks with Grizzly Bears, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Sword of the Animist"
    And Alice has "Forest" on top of her library
    And Bob controls "Grizzly Bears"
    And "Sword of the Animist" is attached to "Grizzly Bears"
    When Bob attacks with "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "search"

  @answered @model-labelled @proves:sword-of-the-animist
  Scenario: After Alice attacks with Merfolk of the Pearl Trident, Alice cannot answer search with Taiga in library
    Given Alice controls "Merfolk of the Pearl Trident", "Sword of the Animist"
    And Alice has "Taiga", "Forest" on top of her library
    And "Sword of the Animist" is attached to "Merfolk of the Pearl Trident"
    When Alice attacks with "Merfolk of the Pearl Trident"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Taiga" in library

  @answered @model-labelled @proves:sword-of-the-animist
  Scenario: After Alice attacks with Zombie Token, Alice's library was not shuffled
    Given Alice controls "Zombie Token of Moan of the Unhallowed", "Sword of the Animist"
    And "Sword of the Animist" is attached to "Zombie Token"
    When Alice attacks with "Zombie Token"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled
