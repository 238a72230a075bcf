Feature: Ingenious Leonin

  @answered @model-labelled @proves:ingenious-leonin
  Scenario: After Alice attacks with Ingenious Leonin, Pearled Unicorn, Hill Giant and Alice activates Ingenious Leonin, Hill Giant does not have first strike
    Given Alice controls "Ingenious Leonin", 4 "Plains", "Hill Giant", "Pearled Unicorn"
    Then Alice cannot activate "Ingenious Leonin"
    When Alice attacks with "Ingenious Leonin", "Pearled Unicorn", "Hill Giant"
    Then Alice can activate "Ingenious Leonin"
    And Alice cannot activate "Ingenious Leonin" targeting "Ingenious Leonin"
    When Alice activates "Ingenious Leonin" targeting "Hill Giant"
    And combat ends
    Then Bob has 10 life
    And Alice controls 4 tapped lands
    And "Hill Giant" is 4/4
    And "Hill Giant" does not have first strike

  @answered @model-labelled @proves:ingenious-leonin
  Scenario: After Alice attacks with Feral Maaka, Ingenious Leonin and Alice activates Ingenious Leonin, Feral Maaka does not have first strike by Alice's precombat main phase
    Given Alice controls "Ingenious Leonin", 4 "Plains", "Feral Maaka"
    When Alice attacks with "Feral Maaka", "Ingenious Leonin"
    And Alice activates "Ingenious Leonin" targeting "Feral Maaka"
    And the stack resolves
    Then "Feral Maaka" has first strike
    When the game advances to Alice's precombat main phase
    Then "Feral Maaka" does not have first strike

  @answered @model-labelled @proves:ingenious-leonin
  Scenario: After Bob attacks with Savannah Lions, Alice cannot activate Ingenious Leonin
    Given it is Bob's precombat main phase
    And Alice controls "Ingenious Leonin", 4 "Plains"
    And Bob controls "Savannah Lions"
    When Bob attacks with "Savannah Lions"
    Then Alice cannot activate "Ingenious Leonin"

  @answered @model-labelled @proves:ingenious-leonin
  Scenario: After Alice blocks Bob's Savannah Lions with Savannah Lions, Scathe Zombies, Dryad Arbor, Soldier Token, Ingenious Leonin, Grizzly Bears and Alice activates Ingenious Leonin, Grizzly Bears does not have first strike
    Given it is Bob's precombat main phase
    And Alice controls "Ingenious Leonin", 4 "Plains", "Grizzly Bears", "Scathe Zombies", "Savannah Lions", "Feral Maaka", "Soldier Token of Raise the Alarm", "Dryad Arbor"
    And Bob controls "Savannah Lions"
    When Bob attacks with "Savannah Lions"
    And Alice blocks Bob's "Savannah Lions" with "Savannah Lions", "Scathe Zombies", "Dryad Arbor", "Soldier Token", "Ingenious Leonin", "Grizzly Bears"
    And the game advances to Alice's beginning of combat
    And Bob answers "combat-damage" with 2 to "Scathe Zombies"
    And Alice attacks with "Ingenious Leonin", "Grizzly Bears", "Savannah Lions", "Dryad Arbor", "Feral Maaka", "Soldier Token"
    And Alice activates "Ingenious Leonin" targeting "Feral Maaka"
    And the stack resolves
    Then "Grizzly Bears" does not have first strike
