Feature: Rust-Shield Rampager

  @answered @model-labelled @proves:rust-shield-rampager
  Scenario: After Alice attacks with Rust-Shield Rampager, Bob cannot block Rust-Shield Rampager with Pearled Unicorn
    Given Alice controls "Rust-Shield Rampager"
    And Bob controls "Pearled Unicorn"
    When Alice attacks with "Rust-Shield Rampager"
    Then Bob cannot block "Rust-Shield Rampager" with "Pearled Unicorn"

  @answered @model-labelled @proves:rust-shield-rampager
  Scenario: After Alice casts Rust-Shield Rampager using offspring, Alice controls 6 tapped lands
    Given Alice controls 6 "Forest"
    And Alice has "Rust-Shield Rampager" in hand
    Then Alice can cast "Rust-Shield Rampager" using offspring
    When Alice casts "Rust-Shield Rampager" using offspring
    And the stack resolves
    Then Alice controls 6 tapped lands

  @answered @model-labelled @proves:rust-shield-rampager
  Scenario: After Alice attacks with Savannah Lions, Rust-Shield Rampager, Giant Spider, Bob can block Rust-Shield Rampager with Alpine Grizzly, Hill Giant
    Given Alice controls "Rust-Shield Rampager", "Giant Spider", "Savannah Lions"
    And Bob controls "Alpine Grizzly", "Hill Giant"
    When Alice attacks with "Savannah Lions", "Rust-Shield Rampager", "Giant Spider"
    Then Bob can block "Rust-Shield Rampager" with "Alpine Grizzly", "Hill Giant"
