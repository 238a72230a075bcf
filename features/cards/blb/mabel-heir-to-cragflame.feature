Feature: Mabel, Heir to Cragflame

  @proves:mabel-heir-to-cragflame
  Scenario: Just one Cragflame enters
    Given Alice controls "Reckless Fireweaver", 3 "Plateau"
    And Alice has "Mabel, Heir to Cragflame" in hand
    When Alice casts "Mabel, Heir to Cragflame"
    And the stack resolves
    Then Bob has 19 life
