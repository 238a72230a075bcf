Feature: Nahiri, the Lithomancer

  @proves:nahiri-the-lithomancer
  Scenario: With two Soldiers, her controller picks the one to equip
    Given Alice controls "Nahiri, the Lithomancer", "Parallel Lives", "Bonesplitter"
    When Alice activates ability 1 of "Nahiri, the Lithomancer"
    And the stack resolves
    And Alice answers "may" with yes
    Then one "Kor Soldier Token" is 3/1
    And one "Kor Soldier Token" is 1/1
    And Bob was never asked "choose"
