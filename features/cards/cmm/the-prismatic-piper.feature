Feature: The Prismatic Piper

  @proves:the-prismatic-piper @cr:903.4b @cr:607.2p
  Scenario: As a commander it is the chosen color in every zone, and adds it to the color identity
    Given it is a Commander game
    And Alice has "The Prismatic Piper" in the command zone
    And Alice controls "Command Tower", 5 "Wastes"
    And Alice will answer "color" with green
    Then "The Prismatic Piper" in the command zone is green
    And Alice can tap "Command Tower" for {G}
    And Alice cannot tap "Command Tower" for {R}
    When Alice casts "The Prismatic Piper"
    And the stack resolves
    Then "The Prismatic Piper" is green
    And "The Prismatic Piper" has partner

  @proves:the-prismatic-piper
  Scenario: Where it is no commander it is colorless
    Given it is a Commander game
    And Alice controls "The Prismatic Piper"
    Then "The Prismatic Piper" is colorless
    And Alice was never asked "color"

  @proves:the-prismatic-piper @cr:607.2p
  Scenario: A copy of it has had no color chosen
    Given it is a Commander game
    And Alice controls "The Prismatic Piper"
    And "The Prismatic Piper" is Alice's commander
    And Alice will answer "color" with red
    And it is Bob's precombat main phase
    And Bob controls 4 "Island"
    And Bob has "Clone" in hand
    And Bob will answer "may" with yes
    When Bob casts "Clone"
    And the stack resolves
    Then Bob's "The Prismatic Piper" is colorless
    And Alice's "The Prismatic Piper" is red

  @proves:the-prismatic-piper @cr:903.4b
  Scenario: As a game starts, its color is the one that the deck was built for, if that leaves none to spare
    Given it is a Commander game
    And a new game with these decks:
      """
      Commander
      1 The Prismatic Piper

      Deck
      20 Mountain
      ---
      Commander
      1 The Prismatic Piper

      Deck
      20 Wastes
      """
    And Bob will answer "color" with blue
    And Alice will answer "starting-player" with Alice
    And Alice will answer "mulligan-keep" with keep
    And Bob will answer "mulligan-keep" with keep
    Then Alice's "The Prismatic Piper" in the command zone is red
    And Bob's "The Prismatic Piper" in the command zone is blue
