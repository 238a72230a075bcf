Feature: Crawling Barrens

  @proves:crawling-barrens
  Scenario: Its base size becomes 0/0, whatever it was
    Given Alice controls "Crawling Barrens", 5 "Forest"
    And Alice has "Animate Land" in hand
    When Alice casts "Animate Land" targeting "Crawling Barrens"
    And the stack resolves
    And Alice activates ability 2 of "Crawling Barrens"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Crawling Barrens" is 2/2
