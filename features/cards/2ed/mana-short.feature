Feature: Mana Short

  @proves:mana-short
  Scenario: The player's lands are tapped and his mana is lost
    Given Alice controls 4 "Island"
    And Alice has "Mana Short" in hand
    And Alice controls "Grizzly Bears"
    And Bob controls "Forest", "Mountain", "Sol Ring"
    And Bob has {G} in his mana pool
    When Alice casts "Mana Short"
    Then Alice is asked "target" with options Alice, Bob
    When Alice answers "target" with Bob
    And Alice taps "Island" for {U}
    And the stack resolves
    Then Bob controls tapped "Forest", tapped "Mountain", untapped "Sol Ring"
    And Bob has no mana in his mana pool
    And Alice has {U} in her mana pool

  @proves:mana-short @ruling
  Scenario: It taps a land that makes no mana, and none of the caster's
    Given Alice controls 4 "Island"
    And Alice has "Mana Short" in hand
    And Bob controls "Maze of Ith"
    When Alice casts "Mana Short" targeting Bob
    And the stack resolves
    Then "Maze of Ith" is tapped
    And Alice controls 1 untapped "Island"

  @proves:mana-short @ruling
  Scenario: A spell that is paid for, or cast in response, still resolves
    Given Alice controls 2 "Mountain"
    And Alice has 2 "Lightning Bolt" in hand
    And Bob controls 3 "Island"
    And Bob has "Mana Short" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob casts "Mana Short" targeting Alice
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 14 life
