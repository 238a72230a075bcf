Feature: Equipment, Auras, Roles, planeswalkers and dungeons

  @cr:301.5a
  Scenario: The equipped creature is whichever one the Equipment is on now
    Given Alice controls "Bonesplitter", "Grizzly Bears", "Hill Giant", "Forest"
    And "Bonesplitter" is attached to "Grizzly Bears"
    When Alice equips "Bonesplitter" to "Hill Giant"
    Then "Grizzly Bears" is 4/2
    And the stack has 1 object
    When the stack resolves
    Then "Grizzly Bears" is 2/2
    And "Hill Giant" is 5/3

  @cr:303.4b
  Scenario: A creature is enchanted by anyone's Aura, and not by Equipment
    Given Alice has "Feast of Dreams" in hand
    And Alice controls "Pacifism", 2 "Swamp"
    And Bob controls "Grizzly Bears", "Hill Giant", "Bonesplitter"
    And "Pacifism" is attached to "Grizzly Bears"
    And "Bonesplitter" is attached to "Hill Giant"
    Then Alice can cast "Feast of Dreams" targeting "Grizzly Bears"
    And Alice cannot cast "Feast of Dreams" targeting "Hill Giant" because of target

  @cr:301.7
  Scenario: A Vehicle is no creature until it is crewed
    Given Alice controls "Sky Skiff", "Grizzly Bears"
    Then "Sky Skiff" is not a creature
    When Alice crews "Sky Skiff" with "Grizzly Bears"
    And the stack resolves
    Then "Sky Skiff" is an artifact creature

  @cr:303.7 @cr:303.7a
  Scenario: A new Role replaces its controller's old one, and not another player's
    Given the card:
      """
      CARD Test Crown
      COST 0
      TYPE Instant
      ORACLE Create a Royal Role token attached to target creature.
      END
      CARD Test Fang
      COST 0
      TYPE Instant
      ORACLE Create a Monster Role token attached to target creature.
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Test Crown", "Test Fang" in hand
    And Bob has "Test Fang" in hand
    When Bob casts Bob's "Test Fang"
    And the stack resolves
    And Alice casts "Test Crown"
    And the stack resolves
    And Alice casts Alice's "Test Fang"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" does not have ward
    And Bob controls 1 Role
    And Alice controls 1 Role

  @cr:304.5
  Scenario: What is done only as an instant needs no right to cast one
    Given Alice controls "Lion's Eye Diamond"
    And Bob controls "Plains"
    And Bob has "Silence" in hand
    When Bob casts "Silence"
    And the stack resolves
    And Alice taps "Lion's Eye Diamond" for {R}{R}{R}
    Then Alice has {R}{R}{R} in her mana pool

  @cr:306.4
  Scenario: Two Jaces with different names stay, and two with one name don't
    Given Alice controls "Jace Beleren" as "old"
    And Alice controls 8 "Island"
    And Alice has "Jace, Memory Adept", "Jace Beleren" as "new" in hand
    And Alice will answer "choose" with "new"
    When Alice casts "Jace, Memory Adept"
    And the stack resolves
    Then Alice controls 2 planeswalkers
    When Alice casts "new"
    And the stack resolves
    Then Alice controls 2 planeswalkers
    And Alice has "old" in graveyard

  @cr:306.5
  Scenario: Loyalty counters on a creature are not lost to damage
    Given Alice controls "Hill Giant"
    And "Hill Giant" has 2 loyalty counters
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" has 2 loyalty counters
    And "Hill Giant" has 2 damage

  @cr:308.3
  Scenario: A card that was printed as tribal is kindred
    Given Alice controls "Bitterblossom"
    Then "Bitterblossom" is a kindred enchantment
    And "Bitterblossom" is a Faerie

  @cr:309.2 @cr:309.4 @cr:309.5
  Scenario: A dungeon needs no sideboard, and its marker follows the arrows
    Given Alice controls "Secret Door", 10 "Island"
    And Alice will answer "choose" with "Lost Mine of Phandelver"
    And Alice will answer "scry" with nothing
    Then Alice is in no dungeon
    And Alice has 0 cards in sideboard
    When Alice activates "Secret Door"
    And the stack resolves
    Then Alice is in the room "Cave Entrance"
    And Alice controls no enchantments
    When Alice activates "Secret Door"
    And the stack resolves
    Then Alice is asked "mode" with options 1, 2

  @cr:309.2c
  Scenario: A dungeon is no permanent, and outlasts a spell that exiles them all
    Given the card:
      """
      CARD Test Delve
      COST 0
      TYPE Sorcery
      ORACLE Venture into the dungeon.
      ORACLE Exile all permanents.
      END
      """
    And Alice has "Test Delve" in hand
    And Alice controls "Forest"
    And Alice will answer "choose" with "Dungeon of the Mad Mage"
    When Alice casts "Test Delve"
    And the stack resolves
    Then Alice is in the room "Yawning Portal"
    And Alice has 1 card in exile
