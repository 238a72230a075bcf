Feature: Persistent Marshstalker

  @answered @model-labelled @proves:persistent-marshstalker
  Scenario: After Alice casts Persistent Marshstalker, Alice controls 1 Persistent Marshstalker
    Given Alice controls 2 "Swamp", "Gutter Skulk"
    And Alice has "Persistent Marshstalker" in hand
    And Bob controls 2 "Firdoch Core"
    When Alice casts "Persistent Marshstalker"
    And the stack resolves
    Then "Persistent Marshstalker" is 4/1
    And Alice controls 1 "Persistent Marshstalker"

  @answered @model-labelled @proves:persistent-marshstalker
  Scenario: After Alice attacks with Gutter Skulk, Persistent Marshstalker triggered 0 times
    Given Alice controls "Gutter Skulk"
    And Alice has "Persistent Marshstalker" in graveyard
    And Bob has "Air Elemental", "Craw Wurm", "Savannah Lions", 4 "Grizzly Bears" in graveyard
    When Alice attacks with "Gutter Skulk"
    And combat ends
    Then "Persistent Marshstalker" triggered 0 times

  @answered @model-labelled @proves:persistent-marshstalker
  Scenario: After Alice attacks with Grizzly Bears, Persistent Marshstalker triggered 0 times
    Given Alice controls "Grizzly Bears"
    And Alice has "Persistent Marshstalker", "Swamp", "Grizzly Bears", "Hill Giant", 2 "Craw Wurm", "Savannah Lions" in graveyard
    When Alice attacks with "Grizzly Bears"
    And combat ends
    Then "Persistent Marshstalker" triggered 0 times

  @answered @model-labelled @proves:persistent-marshstalker
  Scenario: After Alice attacks with Persistent Marshstalker, Persistent Marshstalker triggered 0 times
    Given Alice controls "Persistent Marshstalker", "Firdoch Core", "Gutter Skulk"
    And Alice has 2 "Grizzly Bears", 2 "Hill Giant", 2 "Savannah Lions", "Air Elemental" in graveyard
    Then "Persistent Marshstalker" is 5/1
    When Alice attacks with "Persistent Marshstalker"
    And combat ends
    Then "Persistent Marshstalker" triggered 0 times

  @answered @model-labelled @proves:persistent-marshstalker
  Scenario: After Alice attacks with Gutter Skulk, Persistent Marshstalker is tapped
    Given Alice controls 3 "Swamp", "Gutter Skulk", "Mountain"
    And Alice has "Shock" in hand
    And Alice has "Persistent Marshstalker", "Tundra", "Craw Wurm", "Hill Giant", "Pearled Unicorn", "Scathe Zombies" in graveyard
    And Bob controls "Hill Giant"
    When Alice casts "Shock" targeting Bob's "Hill Giant"
    And Alice attacks with "Gutter Skulk"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And combat ends
    Then Bob has 14 life
    And Alice controls 4 tapped lands
    And "Persistent Marshstalker" is tapped

  @answered @model-labelled @proves:persistent-marshstalker
  Scenario: After Alice attacks with Gutter Skulk, Persistent Marshstalker triggered 0 times (2)
    Given Alice controls "Gutter Skulk"
    And Alice has "Persistent Marshstalker", "Gray Ogre", "Savannah Lions", "Air Elemental", "Pearled Unicorn", "Angel's Mercy" in graveyard
    And Bob controls "Grizzly Bears", "Gutter Skulk"
    When Alice attacks with "Gutter Skulk"
    Then "Persistent Marshstalker" triggered 0 times
    And Alice has priority

  @answered @model-labelled @proves:persistent-marshstalker
  Scenario: After Alice attacks with Gutter Skulk, Gutter Skulk, Persistent Marshstalker triggered 1 time
    Given Alice controls 3 "Swamp", 2 "Gutter Skulk"
    And Alice has "Persistent Marshstalker", "Savannah Lions", "Reach Through Mists", "Seal of Fire", "Scathe Zombies", "Garruk Wildspeaker", "Craw Wurm" in graveyard
    When Alice attacks with "Gutter Skulk", "Gutter Skulk"
    And the top of the stack resolves
    And Alice answers "may" with yes
    And combat ends
    Then "Persistent Marshstalker" triggered 1 time

  @answered @model-labelled @proves:persistent-marshstalker
  Scenario: After Bob attacks with Gutter Skulk, Pearled Unicorn, Persistent Marshstalker triggered 0 times
    Given it is Bob's precombat main phase
    And Alice has "Persistent Marshstalker", "Watchwolf", "Ancient Brontodon", "Obsianus Golem", "Air Elemental", "Scathe Zombies", "Lava Spike" in graveyard
    And Bob controls "Gutter Skulk", "Pearled Unicorn"
    When Bob attacks with "Gutter Skulk", "Pearled Unicorn"
    And combat ends
    Then "Persistent Marshstalker" triggered 0 times

  @answered @model-labelled @proves:persistent-marshstalker
  Scenario: After Bob activates Tormod's Crypt targeting Alice, Alice has priority
    Given Alice controls 3 "Swamp", "Gutter Skulk"
    And Alice has "Persistent Marshstalker", "Lightning Helix", 2 "Scathe Zombies", "Hill Giant", "Air Elemental", "Grizzly Bears" in graveyard
    And Bob controls "Tormod's Crypt"
    When Alice attacks with "Gutter Skulk"
    And Bob activates "Tormod's Crypt" targeting Alice
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:persistent-marshstalker
  Scenario: After Alice attacks with Gutter Skulk, Scathe Zombies, Alice has 1 Persistent Marshstalker in graveyard
    Given Alice controls "Gutter Skulk", "Scathe Zombies"
    And Alice has "Persistent Marshstalker", "Scathe Zombies", "Gray Ogre", "Mountain", 3 "Grizzly Bears" in graveyard
    And Bob controls 3 "Swamp"
    When Alice attacks with "Gutter Skulk", "Scathe Zombies"
    And the stack resolves
    Then Alice has priority
    And Alice has 1 "Persistent Marshstalker" in graveyard
