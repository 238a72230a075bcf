Feature: Scourge of the Throne

  @answered @model-labelled @proves:scourge-of-the-throne
  Scenario: After Alice attacks with Goblin Token, Grizzly Bears, Scourge of the Throne, Scourge of the Throne is untapped by Alice's beginning of combat
    Given Alice controls "Scourge of the Throne", "Grizzly Bears", "Goblin Token of Dragon Fodder"
    And Bob controls tapped "Saproling Token of Sprout"
    And Alice has 1 life
    Then "Scourge of the Throne" has flying
    When Alice attacks with "Goblin Token", "Grizzly Bears", "Scourge of the Throne"
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Scourge of the Throne", "Scourge of the Throne"
    And the game advances to Alice's beginning of combat
    Then "Saproling Token" is tapped
    And "Scourge of the Throne" is untapped

  @answered @model-labelled @proves:scourge-of-the-throne
  Scenario: After Alice attacks Bob with Scourge of the Throne, Scourge of the Throne triggered 0 times
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Scourge of the Throne"
    And Bob controls "Hill Giant", "Scathe Zombies"
    And Carol controls "Grizzly Bears", "Hill Giant"
    When Carol attacks Bob with "Grizzly Bears", "Hill Giant"
    And the game advances to Bob's beginning of combat
    And Bob attacks Alice with "Hill Giant", "Scathe Zombies"
    And the game advances to Alice's beginning of combat
    And Alice attacks Bob with "Scourge of the Throne"
    And combat ends
    Then "Scourge of the Throne" is tapped
    And "Scourge of the Throne" triggered 0 times

  @answered @model-labelled @proves:scourge-of-the-throne
  Scenario: After Alice attacks Bob with Scourge of the Throne, Alice is asked order-triggers
    Given the players are Alice, Bob and Carol
    And Alice controls "Scourge of the Throne"
    When Alice attacks Bob with "Scourge of the Throne"
    Then Alice is asked "order-triggers"

  @answered @model-labelled @proves:scourge-of-the-throne
  Scenario: After Alice attacks with Scourge of the Throne, Scathe Zombies, Grizzly Bears and Alice attacks with Scourge of the Throne, Alice has priority
    Given Alice controls "Scourge of the Throne", "Grizzly Bears", "Scathe Zombies"
    And Alice has 9 life
    When Alice attacks with "Scourge of the Throne", "Scathe Zombies", "Grizzly Bears"
    And Alice answers "order-triggers" with "Scourge of the Throne", "Scourge of the Throne"
    And the stack resolves
    And Alice attacks with "Scourge of the Throne"
    Then Alice has priority

  @answered @model-labelled @proves:scourge-of-the-throne
  Scenario: After Alice casts Scourge of the Throne and Alice casts Angel's Mercy, Scourge of the Throne is tapped
    Given Alice controls 4 "Mountain", 2 "Plains"
    And Alice has "Scourge of the Throne", "Angel's Mercy" in hand
    When Alice casts "Scourge of the Throne"
    And the game advances to Bob's beginning of combat
    And the game advances to Alice's beginning of combat
    And Alice attacks with "Scourge of the Throne"
    And Alice answers "order-triggers" with "Scourge of the Throne", "Scourge of the Throne"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then "Scourge of the Throne" is tapped
