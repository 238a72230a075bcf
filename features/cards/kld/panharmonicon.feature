Feature: Panharmonicon

  @proves:panharmonicon @ruling
  Scenario: A creature's own trigger and a watcher's both happen twice
    Given Alice controls "Panharmonicon", "Decoction Module", 5 "Forest"
    And Alice has "Arborback Stomper" in hand
    When Alice casts "Arborback Stomper"
    And the stack resolves
    Then Alice is asked "order-triggers"
    And "Arborback Stomper" triggered 2 times
    When Alice answers "order-triggers" with "Decoction Module", "Decoction Module", "Arborback Stomper", "Arborback Stomper"
    Then Alice has 30 life
    And Alice has 2 energy

  @proves:panharmonicon @ruling
  Scenario: Each trigger of an artifact has its own target
    Given Alice controls "Panharmonicon", 2 "Mountain"
    And Alice has "Fireforger's Puzzleknot" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Fireforger's Puzzleknot"
    And the stack resolves
    And Alice answers "target" with Bob
    And Alice answers "target" with "Grizzly Bears"
    Then Bob has 19 life
    And "Grizzly Bears" has 1 damage

  @proves:panharmonicon @ruling
  Scenario: Each fabricate has its own choice
    Given Alice controls "Panharmonicon", 4 "Plains"
    And Alice has "Iron League Steed" in hand
    When Alice casts "Iron League Steed"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with no
    Then "Iron League Steed" is 3/3
    And Alice controls 1 "Servo"

  @proves:panharmonicon
  Scenario: A land's trigger happens once
    Given Alice controls "Panharmonicon"
    And Alice has "Aether Hub" in hand
    When Alice plays "Aether Hub"
    And the stack resolves
    Then Alice has 1 energy

  @proves:panharmonicon @ruling
  Scenario: What matters is who has the trigger, not whose creature enters
    Given Alice controls 3 "Plains"
    And Alice has "Filigree Familiar" in hand
    And Bob controls "Panharmonicon", "Authority of the Consuls"
    When Alice casts "Filigree Familiar"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 22 life

  @proves:panharmonicon
  Scenario: A card in the graveyard triggers once
    Given Alice controls "Panharmonicon"
    And Alice has "Ovalchase Daredevil" in graveyard
    And Alice has "Mox Ruby" in hand
    When Alice casts "Mox Ruby"
    And the top of the stack resolves
    Then the stack is "Ovalchase Daredevil"

  @proves:panharmonicon
  Scenario: An emblem triggers once
    Given the card:
      """
      CARD Test Oath
      COST 0
      TYPE Sorcery
      SPELL
        create-emblem you
          triggered enters(artifact)
            gain-life you, 1
      END
      """
    And Alice controls "Panharmonicon"
    And Alice has "Test Oath", "Mox Ruby" in hand
    When Alice casts "Test Oath"
    And the stack resolves
    And Alice casts "Mox Ruby"
    And the stack resolves
    Then Alice has 21 life

  @proves:panharmonicon @ruling
  Scenario: Two of them make three triggers
    Given Alice controls 2 "Panharmonicon", 3 "Plains"
    And Alice has "Filigree Familiar" in hand
    When Alice casts "Filigree Familiar"
    And the stack resolves
    Then Alice has 26 life

  @proves:panharmonicon @ruling
  Scenario: It doubles what its own arrival triggers
    Given Alice controls "Reckless Fireweaver", 4 "Plains"
    And Alice has "Panharmonicon" in hand
    When Alice casts "Panharmonicon"
    And the stack resolves
    Then Bob has 18 life

  @proves:panharmonicon @ruling
  Scenario: It doubles the trigger of a creature that enters with it
    Given Alice has "Filigree Familiar", "Panharmonicon" in graveyard
    And Alice controls 7 "Plains"
    And Alice has "Brilliant Restoration" in hand
    When Alice casts "Brilliant Restoration"
    And the stack resolves
    Then Alice has 24 life

  @proves:panharmonicon @ruling
  Scenario: Entering with counters is not doubled
    Given Alice controls "Panharmonicon", 6 "Plains"
    And Alice has "Clockwork Beast" in hand
    When Alice casts "Clockwork Beast"
    And the stack resolves
    Then "Clockwork Beast" has 7 +1/+0 counters

  @proves:panharmonicon @ruling
  Scenario: A choice made as a creature enters is made once
    Given Alice controls "Panharmonicon", 4 "Island", "Grizzly Bears"
    And Alice has "Clone" in hand
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls 2 "Grizzly Bears"
    And the stack is empty

  @proves:panharmonicon @ruling
  Scenario: A linked ability sees the cards of both triggers, and adds up their values
    Given the card:
      """
      CARD Test Archive
      COST 0
      TYPE Artifact
      TRIGGERED enters(this)
        move top(1, you), exile, as: @cards
      ACTIVATED {T}
        gain-life you, mana-value(@cards)
      END
      """
    And Alice controls "Panharmonicon"
    And Alice has "Test Archive" in hand
    And Alice has "Grizzly Bears", "Hill Giant" on top of her library
    When Alice casts "Test Archive"
    And the stack resolves
    And Alice activates "Test Archive"
    And the stack resolves
    Then Alice has 26 life

  @proves:panharmonicon
  Scenario: Both creatures that a doubled Warden exiles come back
    Given Alice controls "Panharmonicon", 3 "Plains"
    And Alice has "Fairgrounds Warden" in hand
    And Bob controls "Grizzly Bears", "Hill Giant", "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Fairgrounds Warden"
    And the stack resolves
    And Alice answers "target" with "Grizzly Bears"
    And Alice answers "target" with "Hill Giant"
    Then Bob has 2 cards in exile
    When Bob casts "Lightning Bolt" targeting "Fairgrounds Warden"
    And the stack resolves
    Then Bob controls "Grizzly Bears", "Hill Giant"
