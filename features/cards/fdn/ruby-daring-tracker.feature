Feature: Ruby, Daring Tracker

  @proves:ruby-daring-tracker
  Scenario: Losing the large creature after she attacks doesn't stop the bonus
    Given Alice controls "Ruby, Daring Tracker", "Craw Wurm"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Alice attacks with "Ruby, Daring Tracker"
    And Bob casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    Then "Ruby, Daring Tracker" is 3/4
