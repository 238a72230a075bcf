Feature: Activated, mana and loyalty abilities

  @cr:602.1a @cr:602.1b
  Scenario: An ability open to all is paid for by whoever activates it
    Given the card:
      """
      CARD Test Commons
      COST 0
      TYPE Artifact
      ACTIVATED life(2), by: player
        draw you, 1
      END
      """
    And Alice controls "Test Commons"
    When Bob activates "Test Commons"
    And the stack resolves
    Then Bob has 18 life
    And Alice has 20 life
    And Bob has 1 card in hand

  @cr:602.1b
  Scenario: A timing instruction after the effect limits activation
    Given Bob controls "Disrupting Scepter", 3 "Swamp"
    Then Bob cannot activate "Disrupting Scepter" targeting Alice
    When the game advances to Bob's upkeep
    Then Bob can activate "Disrupting Scepter" targeting Alice

  @cr:602.2 @cr:701.2 @cr:701.2a
  Scenario: Only the controller activates a permanent's ability, which then waits on the stack
    Given Alice controls "Prodigal Sorcerer"
    And "Prodigal Sorcerer" is owned by Bob
    Then Bob cannot activate Alice's "Prodigal Sorcerer" targeting Alice
    When Alice activates "Prodigal Sorcerer" targeting Bob
    Then "Prodigal Sorcerer" is tapped
    And the stack is "Prodigal Sorcerer"
    And Bob has 20 life

  @cr:602.2a
  Scenario: Activating a card in hand shows it while the ability waits
    Given the card:
      """
      CARD Test Forecast
      COST 0
      TYPE Sorcery
      ACTIVATED {0}, from: hand, per-turn: 1
        gain-life you, 1
      END
      """
    And Alice has "Test Forecast" in hand
    Then Bob cannot see "Test Forecast"
    When Alice activates "Test Forecast"
    Then "Test Forecast" was revealed
    And the stack is "Test Forecast"

  @cr:701.20a
  Scenario: A card activated from the hand stays shown until its ability has resolved
    Given the card:
      """
      CARD Test Forecast
      COST 0
      TYPE Sorcery
      ACTIVATED {0}, from: hand, per-turn: 1
        gain-life you, 1
      END
      """
    And Alice has "Test Forecast" in hand
    When Alice activates "Test Forecast"
    Then Bob can see "Test Forecast"
    And the stack is "Test Forecast"

  @cr:113.9
  Scenario: An ability on the stack is not a spell
    Given Alice controls "Prodigal Sorcerer"
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice activates "Prodigal Sorcerer" targeting Bob
    Then Bob cannot cast "Counterspell" targeting "Prodigal Sorcerer" because of target

  @cr:602.2b
  Scenario: A tax on abilities is added to the activation cost
    Given Alice controls "Blessing", "Grizzly Bears", 3 "Plains"
    And "Blessing" is attached to "Grizzly Bears"
    And Bob controls "Gloom"
    And Alice has "Plains" as "fourth land" in hand
    Then Alice cannot activate "Blessing" because of cost
    When Alice plays "fourth land"
    Then Alice can activate "Blessing"

  @cr:602.5
  Scenario: A forbidden ability cannot be activated, even for mana
    Given Alice controls "Sol Ring", "Llanowar Elves"
    And Bob controls "Karn, the Great Creator"
    Then Alice cannot activate "Sol Ring" because of restriction
    And Alice can activate "Llanowar Elves"

  @cr:602.5a
  Scenario: A new creature cannot use a tap ability, but can use others
    Given Alice controls "Prodigal Sorcerer", "Flamekin Spitfire", "Sol Ring", 4 "Mountain"
    And "Prodigal Sorcerer" is summoning sick
    And "Flamekin Spitfire" is summoning sick
    And "Sol Ring" is summoning sick
    Then Alice cannot activate "Prodigal Sorcerer" targeting Bob
    And Alice can activate "Flamekin Spitfire" targeting Bob
    And Alice can activate "Sol Ring"

  @cr:602.5b
  Scenario: A once-a-turn limit follows the permanent to a new controller
    Given Alice controls "Rootwalla", 2 "Forest"
    And Bob controls 5 "Mountain", 4 "Forest"
    And Bob has "Act of Aggression" in hand
    When Alice activates "Rootwalla"
    And the stack resolves
    And Bob casts "Act of Aggression" targeting "Rootwalla"
    And the stack resolves
    Then Bob controls "Rootwalla"
    And Bob cannot activate "Rootwalla" because of restriction

  @cr:602.5c
  Scenario: The same limited ability from two givers can be used once from each
    Given the card:
      """
      CARD Test Gift
      COST 0
      TYPE Enchantment
      STATIC
        affect creature & controlled-by(you)
          gain
            activated {0}, per-turn: 1
              gain-life you, 1
      END
      """
    And Alice controls 2 "Test Gift", "Grizzly Bears"
    When Alice activates ability 1 of "Grizzly Bears"
    And the stack resolves
    Then Alice cannot activate ability 1 of "Grizzly Bears" because of restriction
    When Alice activates ability 2 of "Grizzly Bears"
    And the stack resolves
    Then Alice has 22 life

  @cr:602.5d
  Scenario: A sorcery-speed ability needs its controller's main phase and an empty stack
    Given Alice controls "Secret Door", 5 "Island"
    And Alice has "Mox Ruby" in hand
    Then Alice can activate "Secret Door"
    When Alice casts "Mox Ruby"
    Then Alice cannot activate "Secret Door" because of timing
    When the game advances to Alice's end step
    Then Alice cannot activate "Secret Door" because of timing

  @cr:605.1 @cr:605.3b
  Scenario: An ability that adds mana and does more still skips the stack
    Given Alice controls "Pristine Talisman"
    When Alice activates "Pristine Talisman"
    Then the stack is empty
    And Alice has {C} in her mana pool
    And Alice has 21 life

  @cr:605.1a
  Scenario: An ability that adds mana and draws a card uses the stack
    Given the card:
      """
      CARD Test Miller
      COST 0
      TYPE Artifact
      ACTIVATED {T}
        add-mana you, {G}
        draw you, 1
      END
      """
    And Alice controls "Test Miller"
    When Alice activates "Test Miller"
    Then the stack is "Test Miller"
    And Alice has no mana in her mana pool

  @cr:605.1a @cr:606.2
  Scenario: A loyalty ability that adds mana uses the stack
    Given Alice controls "Chandra, Torch of Defiance"
    When Alice activates ability 2 of "Chandra, Torch of Defiance"
    Then the stack is "Chandra, Torch of Defiance"
    And Alice has no mana in her mana pool

  @cr:605.2
  Scenario: A mana ability that would add nothing still skips the stack
    Given the card:
      """
      CARD Test Cradle
      TYPE Land
      ACTIVATED {T}
        add-mana you, {G}, times: count(creature & controlled-by(you))
        gain-life you, 1
      END
      """
    And Alice controls "Test Cradle"
    When Alice activates "Test Cradle"
    Then the stack is empty
    And Alice has no mana in her mana pool
    And Alice has 21 life

  @cr:605.3a @cr:608.2g
  Scenario: Mana can be made in the middle of a resolution that asks for it
    Given Alice controls "Iron Star", "Forest"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting Alice
    And the top of the stack resolves
    And Alice answers "may" with yes
    Then Alice has 21 life
    And "Forest" is tapped
    And the stack is "Lightning Bolt"

  @cr:605.3c
  Scenario: A mana ability cannot pay for itself
    Given the card:
      """
      CARD Test Filter
      COST 0
      TYPE Artifact
      ACTIVATED {1}
        add-mana you, {C}, times: 2
      END
      """
    And Alice controls "Test Filter"
    And Alice has "Sol Ring" in hand
    Then Alice cannot activate "Test Filter" because of cost
    And Alice cannot cast "Sol Ring" because of cost

  @cr:605.1b @cr:605.4a
  Scenario: Mana from a trigger on tapping for mana arrives at once
    Given Alice controls "Forest", "Wild Growth"
    And "Wild Growth" is attached to "Forest"
    When Alice taps "Forest" for {G}
    Then the stack is empty
    And Alice has {G}{G} in her mana pool

  @cr:605.5a
  Scenario: An ability with a target uses the stack although it adds mana
    Given the card:
      """
      CARD Test Donor
      COST 0
      TYPE Artifact
      ACTIVATED {T}
        target $p, player
        add-mana $p, {G}
      END
      """
    And Alice controls "Test Donor"
    When Alice activates "Test Donor" targeting Alice
    Then the stack is "Test Donor"
    And Alice has no mana in her mana pool

  @cr:605.5a
  Scenario: A trigger on tapping for mana that adds none uses the stack
    Given Alice controls "Forest", "Manabarbs"
    When Alice taps "Forest" for {G}
    Then the stack is "Manabarbs"
    And Alice has 20 life

  @cr:605.5a
  Scenario: A trigger that adds mana on another kind of event uses the stack
    Given Alice controls "Birgi, God of Storytelling"
    And Alice has "Mox Ruby" in hand
    When Alice casts "Mox Ruby"
    Then the stack is "Birgi, God of Storytelling", "Mox Ruby"
    And Alice has no mana in her mana pool

  @cr:605.5b
  Scenario: A spell that adds mana can be countered
    Given Alice controls "Swamp"
    And Alice has "Dark Ritual" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Dark Ritual"
    And Bob casts "Counterspell" targeting "Dark Ritual"
    And the stack resolves
    Then Alice has no mana in her mana pool
    And Alice has "Dark Ritual" in graveyard

  @cr:606.3
  Scenario: One loyalty ability in a turn, and only in a main phase
    Given Alice controls "Chandra, Torch of Defiance"
    And Bob controls 5 "Mountain"
    And Bob has "Word of Seizing" in hand
    When Alice activates ability 2 of "Chandra, Torch of Defiance"
    And the stack resolves
    Then Alice cannot activate ability 1 of "Chandra, Torch of Defiance" because of restriction
    When the game advances to Bob's upkeep
    And Bob casts "Word of Seizing" targeting "Chandra, Torch of Defiance"
    And the stack resolves
    Then Bob cannot activate ability 2 of "Chandra, Torch of Defiance" because of timing

  @cr:606.4
  Scenario: Loyalty changes as a cost, before the ability resolves
    Given Alice controls "Chandra, Torch of Defiance"
    And Bob controls "Craw Wurm"
    When Alice activates ability 3 of "Chandra, Torch of Defiance" targeting "Craw Wurm"
    Then "Chandra, Torch of Defiance" has 1 loyalty counter
    And the stack is "Chandra, Torch of Defiance"
    And "Craw Wurm" has no damage

  @cr:606.6
  Scenario: A minus ability needs that much loyalty
    Given Alice controls "Chandra, Torch of Defiance"
    And "Chandra, Torch of Defiance" has 2 loyalty counters
    And Bob controls "Craw Wurm"
    Then Alice cannot activate ability 3 of "Chandra, Torch of Defiance" targeting "Craw Wurm" because of cost
