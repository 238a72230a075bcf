Feature: Copies, targets and control in English

  Scenario: A copy for a turn ends, and lets an earlier copy show again
    Given the card:
      """
      CARD Test Mirror
      COST 0
      TYPE Artifact
      ORACLE {0}: Target creature becomes a copy of another target creature until end of turn, except it has flying.
      END
      """
    And Alice controls "Test Mirror", 4 "Island"
    And Bob controls "Hill Giant", "Craw Wurm"
    And Alice has "Clone" as "mimic" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Hill Giant"
    When Alice casts "mimic"
    And the stack resolves
    And Alice activates "Test Mirror" targeting "mimic", "Craw Wurm"
    And the stack resolves
    Then "mimic" is 6/4
    And "mimic" has flying
    When the turn ends
    Then "mimic" is 3/3
    And "mimic" does not have flying

  @cr:707.9d
  Scenario: A copy with a size of its own lacks the ability that defines the original's
    Given the card:
      """
      CARD Test Croak
      COST 0
      TYPE Sorcery
      ORACLE Create a token that's a copy of target creature, except it's a 1/1 green Frog.
      END
      """
    And Alice has "Test Croak" in hand
    And Bob controls "Nightmare", 3 "Swamp"
    When Alice casts "Test Croak" targeting "Nightmare"
    And the stack resolves
    Then Alice's "Nightmare" is 1/1
    And Alice's "Nightmare" is green

  Scenario: A token's own ability defines its size
    Given the card:
      """
      CARD Test Avatar
      COST 0
      TYPE Sorcery
      ORACLE Create a white Ox creature token. It has "This token's power and toughness are each equal to your life total."
      END
      """
    And Alice has "Test Avatar" in hand
    And Alice controls "Prodigal Sorcerer"
    When Alice casts "Test Avatar"
    And the stack resolves
    And Alice activates "Prodigal Sorcerer" targeting Alice
    And the stack resolves
    Then Alice's "Ox" is 19/19

  Scenario: An Equipment token speaks of the creature that it equips, in quotes within quotes
    Given the card:
      """
      CARD Test Forge
      COST 0
      TYPE Sorcery
      ORACLE Create a colorless Equipment artifact token named Prod with "Equipped creature has '{T}: You gain 2 life.'" and equip {0}.
      END
      """
    And Alice has "Test Forge" in hand
    And Alice controls "Grizzly Bears"
    When Alice casts "Test Forge"
    And the stack resolves
    And Alice equips "Prod" to "Grizzly Bears"
    And the stack resolves
    And Alice activates "Grizzly Bears"
    And the stack resolves
    Then Alice has 22 life

  @cr:115.7a
  Scenario: The one target must change if it can
    Given the card:
      """
      CARD Test Shunt
      COST 0
      TYPE Instant
      ORACLE Change the target of target spell with a single target.
      END
      """
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob has "Test Shunt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice passes priority
    And Bob casts "Test Shunt" targeting "Lightning Bolt"
    And the stack resolves
    Then Alice has 17 life
    And Bob has 20 life

  @cr:115.7b
  Scenario: One of several targets changes, and not to what is a target already
    Given the card:
      """
      CARD Test Kite
      COST 0
      TYPE Creature
      SUB Ox
      PT 0/4
      ORACLE {0}: Change a target of target spell or ability to this creature.
      END
      """
    And the card:
      """
      CARD Test Snare
      COST 0
      TYPE Instant
      ORACLE Tap two target creatures.
      END
      """
    And Alice has "Test Snare" in hand
    And Bob controls "Test Kite", "Grizzly Bears", "Hill Giant"
    And Bob will answer "choose" with "Hill Giant"
    When Alice casts "Test Snare" targeting "Grizzly Bears", "Hill Giant"
    And Alice passes priority
    And Bob activates "Test Kite" targeting "Test Snare"
    And Bob activates "Test Kite" targeting "Test Snare"
    And the stack resolves
    Then "Test Kite" is tapped
    And "Grizzly Bears" is tapped
    And "Hill Giant" is untapped

  @cr:110.2b
  Scenario: A permanent spell that changes hands enters under its new controller
    Given the card:
      """
      CARD Test Snatch
      COST 0
      TYPE Instant
      ORACLE Gain control of target spell.
      END
      """
    And Alice controls 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob has "Test Snatch" in hand
    When Alice casts "Grizzly Bears"
    And Alice passes priority
    And Bob casts "Test Snatch" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob controls "Grizzly Bears"

  Scenario: "You" in a spell that changes hands is its new controller
    Given the card:
      """
      CARD Test Snatch
      COST 0
      TYPE Instant
      ORACLE Gain control of target spell.
      END
      """
    And the card:
      """
      CARD Test Broth
      COST 0
      TYPE Instant
      ORACLE You gain 3 life.
      END
      """
    And Alice has "Test Broth" in hand
    And Bob has "Test Snatch" in hand
    When Alice casts "Test Broth"
    And Alice passes priority
    And Bob casts "Test Snatch" targeting "Test Broth"
    And the stack resolves
    Then Bob has 23 life
    And Alice has 20 life

  @cr:723.1
  Scenario: A player is controlled in their next turn only
    Given the card:
      """
      CARD Test Slaver
      COST 0
      TYPE Sorcery
      ORACLE You control target player during that player's next turn.
      END
      """
    And Alice has "Test Slaver" in hand
    When Alice casts "Test Slaver" targeting Bob
    And the stack resolves
    And the turn ends
    Then Alice decides for Bob
    When the game advances to Bob's end step
    Then Alice decides for Bob

  Scenario: Abilities are told apart by their kind and their source
    Given the card:
      """
      CARD Test Resonator
      COST 0
      TYPE Artifact
      ORACLE {0}: Copy target triggered ability you control.
      ORACLE {0}: Counter target activated ability from a creature source.
      END
      """
    And Alice controls "Test Resonator", "Prodigal Sorcerer", 2 "Plains"
    And Alice has "Savannah Sage" in hand
    When Alice casts "Savannah Sage"
    And the top of the stack resolves
    Then Alice cannot activate ability 2 of "Test Resonator" because of target
    When Alice activates ability 1 of "Test Resonator"
    And the stack resolves
    And Alice activates "Prodigal Sorcerer" targeting Bob
    Then Alice has 24 life
    And Alice cannot activate ability 1 of "Test Resonator" because of target
    When Alice activates ability 2 of "Test Resonator"
    And the stack resolves
    Then Bob has 20 life

  @cr:707.9e
  Scenario: A copy enters with a counter that depends on what it has become
    Given the card:
      """
      CARD Test Double
      COST 0
      TYPE Creature
      PT 0/0
      ORACLE You may have this creature enter as a copy of a creature or planeswalker you control, except it enters with an additional +1/+1 counter on it if it's a creature, it enters with an additional loyalty counter on it if it's a planeswalker, and it isn't legendary.
      END
      """
    And Alice controls "Jace Beleren"
    And Alice has "Test Double" as "double" in hand
    And Alice will answer "may" with yes
    When Alice casts "double"
    And the stack resolves
    Then "double" has 4 loyalty
    And "double" has no +1/+1 counters
    And Alice controls 2 "Jace Beleren"

  Scenario: A token's text calls it by its name
    Given the card:
      """
      CARD Test Tale
      COST 0
      TYPE Sorcery
      ORACLE Create Smaug, a legendary 0/0 red Dragon creature token with "When Smaug dies, you gain 5 life."
      END
      """
    And Alice has "Test Tale" in hand
    When Alice casts "Test Tale"
    And the stack resolves
    Then Alice has 25 life
