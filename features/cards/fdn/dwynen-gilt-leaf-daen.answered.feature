Feature: Dwynen, Gilt-Leaf Daen

  @answered @model-labelled @proves:dwynen-gilt-leaf-daen
  Scenario: After Alice casts Dwynen, Gilt-Leaf Daen and Alice attacks with Dwynen, Gilt-Leaf Daen, Grizzly Bears, 4 Armored Wolf-Rider, Alice has 26 life
    Given Alice controls 4 "Forest", 4 "Armored Wolf-Rider", "Grizzly Bears"
    And Alice has "Dwynen, Gilt-Leaf Daen" in hand
    And Bob controls "Cylian Elf"
    When Alice casts "Dwynen, Gilt-Leaf Daen"
    And the game advances to Alice's beginning of combat
    Then "Armored Wolf-Rider" is 5/7
    And "Dwynen, Gilt-Leaf Daen" has reach
    And "Grizzly Bears" is 2/2
    And "Cylian Elf" is 2/2
    When the game advances to Alice's beginning of combat
    And Alice attacks with "Dwynen, Gilt-Leaf Daen"
    And the game advances to Alice's beginning of combat
    Then Bob has 17 life
    When Alice attacks with "Dwynen, Gilt-Leaf Daen", "Grizzly Bears", 4 "Armored Wolf-Rider"
    And the stack resolves
    Then Alice has 26 life
    And Alice has priority
