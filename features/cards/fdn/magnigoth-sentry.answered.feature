Feature: Magnigoth Sentry

  @answered @model-labelled @proves:magnigoth-sentry
  Scenario: Magnigoth Sentry has reach
    Given Alice controls "Magnigoth Sentry"
    Then "Magnigoth Sentry" has reach
