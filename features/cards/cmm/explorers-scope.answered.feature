Feature: Explorer's Scope

  @answered @model-labelled @proves:explorers-scope
  Scenario: Alice cannot use equip of Explorer's Scope because of cost
    Given Alice controls "Craw Wurm", "Explorer's Scope"
    Then "Explorer's Scope" has equip
    And Alice cannot use equip of "Explorer's Scope" because of cost

  @answered @model-labelled @proves:explorers-scope
  Scenario: Alice can use equip of Explorer's Scope
    Given Alice controls "Hill Giant", "Explorer's Scope", "Forest"
    Then Alice can use equip of "Explorer's Scope"

  @answered @model-labelled @proves:explorers-scope
  Scenario: After Alice attacks with Grizzly Bears, Alice did not look at Bob's Grizzly Bears
    Given Alice controls "Grizzly Bears", "Explorer's Scope"
    And Alice has "Savannah Lions" on top of her library
    And Bob has "Grizzly Bears" on top of his library
    And "Explorer's Scope" is attached to Alice's "Grizzly Bears"
    When Alice attacks with "Grizzly Bears"
    And the stack resolves
    Then Alice looked at "Savannah Lions"
    And Bob did not look at "Savannah Lions"
    And Alice did not look at Bob's "Grizzly Bears"

  @answered @model-labelled @proves:explorers-scope
  Scenario: After Alice attacks with Zombie Token, Alice did not look at Air Elemental
    Given Alice controls "Zombie Token of Moan of the Unhallowed", "Explorer's Scope"
    And Alice has "Walking Corpse", "Air Elemental" on top of her library
    And "Explorer's Scope" is attached to "Zombie Token"
    When Alice attacks with "Zombie Token"
    And the stack resolves
    Then Alice did not look at "Air Elemental"

  @answered @model-labelled @proves:explorers-scope
  Scenario: After Alice attacks with Savannah Lions, Alice cannot use equip of Explorer's Scope because of cost
    Given Alice controls "Savannah Lions", "Explorer's Scope"
    And Alice has "Wastes", "Hill Giant" on top of her library
    And Bob has "Savannah Lions" on top of his library
    And "Explorer's Scope" is attached to Alice's "Savannah Lions"
    When Alice attacks with "Savannah Lions"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And combat ends
    Then Alice controls 1 "Wastes"
    And Alice controls 1 tapped creature
    And Alice cannot use equip of "Explorer's Scope" because of cost

  @answered @model-labelled @proves:explorers-scope
  Scenario: After Alice attacks with Ancient Brontodon, Alice has priority
    Given Alice controls "Ancient Brontodon", "Explorer's Scope"
    And Alice has "Lightning Helix", "Air Elemental" on top of her library
    And "Explorer's Scope" is attached to "Ancient Brontodon"
    When the game advances to Alice's precombat main phase
    And Alice attacks with "Ancient Brontodon"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:explorers-scope
  Scenario: After Bob attacks with Craw Wurm, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls "Explorer's Scope"
    And Alice has "Swamp" on top of her library
    And Bob controls "Craw Wurm"
    And "Explorer's Scope" is attached to "Craw Wurm"
    When Bob attacks with "Craw Wurm"
    And the stack resolves
    Then Alice is asked "may"
