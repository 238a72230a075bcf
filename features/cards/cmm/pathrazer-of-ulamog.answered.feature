Feature: Pathrazer of Ulamog

  @answered @model-labelled @proves:pathrazer-of-ulamog
  Scenario: After Alice attacks with Pathrazer of Ulamog, Bob can block Pathrazer of Ulamog with Grizzly Bears, Grizzly Bears, Craw Wurm
    Given Alice controls "Pathrazer of Ulamog"
    And Bob controls "Goblin Token of Dragon Fodder", "Savannah Lions", 2 "Grizzly Bears", "Craw Wurm", "Pearled Unicorn"
    Then "Pathrazer of Ulamog" has annihilator 3
    When Alice attacks with "Pathrazer of Ulamog"
    And the stack resolves
    And Bob answers "sacrifice" with "Goblin Token", "Savannah Lions", "Pearled Unicorn"
    Then Bob cannot block "Pathrazer of Ulamog" with "Grizzly Bears", "Grizzly Bears"
    And Bob can block "Pathrazer of Ulamog" with "Grizzly Bears", "Grizzly Bears", "Craw Wurm"
