Feature: Saheeli, Sublime Artificer

  @proves:saheeli-sublime-artificer
  Scenario: The copy of a creature is still an artifact
    Given Alice controls "Saheeli, Sublime Artificer", "Sol Ring" as "ring", "Grizzly Bears"
    When Alice activates "Saheeli, Sublime Artificer" targeting "ring" then "Grizzly Bears"
    And the stack resolves
    Then "ring" is an artifact creature
