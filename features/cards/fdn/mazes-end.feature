Feature: Maze's End

  @proves:mazes-end
  Scenario: The tenth name among its controller's Gates wins the game
    Given Alice controls "Maze's End", "Azorius Guildgate", "Boros Guildgate", "Dimir Guildgate", "Golgari Guildgate", "Gruul Guildgate", "Izzet Guildgate", "Orzhov Guildgate", "Rakdos Guildgate", "Selesnya Guildgate"
    And Alice has "Simic Guildgate" on top of her library
    When Alice activates ability 2 of "Maze's End"
    And the stack resolves
    And Alice answers "search" with "Simic Guildgate"
    Then Alice wins

  @proves:mazes-end
  Scenario: Ten Gates with nine names don't win, and an opponent's Gate doesn't help
    Given Alice controls "Maze's End", "Azorius Guildgate", "Boros Guildgate", "Dimir Guildgate", "Golgari Guildgate", "Gruul Guildgate", "Izzet Guildgate", "Orzhov Guildgate", "Rakdos Guildgate", "Selesnya Guildgate"
    And Alice has "Boros Guildgate" on top of her library
    And Bob controls "Simic Guildgate"
    When Alice activates ability 2 of "Maze's End"
    And the stack resolves
    And Alice answers "search" with "Boros Guildgate"
    Then Alice controls 10 lands
    And the game is not over
