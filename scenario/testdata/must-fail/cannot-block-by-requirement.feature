# message names: name the cause: Then Bob cannot block "Grizzly Bears" with "Gray Ogre" because of restriction
Feature: This must fail

  Scenario: The Ogre can block, and indeed must
    Given Alice controls "Grizzly Bears", "Lure"
    And "Lure" is attached to "Grizzly Bears"
    And Bob controls "Gray Ogre", "Craw Wurm"
    When Alice attacks with "Grizzly Bears"
    Then Bob cannot block "Grizzly Bears" with "Gray Ogre"
