package table

import (
	"context"
	"fmt"

	"github.com/manaproof/manaproof/drivers/bot"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/internal/diag"
)

// Drive has a player fill the client's seat until the match is over. The swap is made after the first game.
// Watch, if not nil, sees each message.
func (c *Client) Drive(ctx context.Context, player bot.Player, swap protocol.Swap, watch func(protocol.Message)) error {
	// The game can move on while an answer is under way, by a concession or a clock, and then the answer is refused.
	var unanswered, overtaken int
	for {
		m, err := c.Next(ctx)
		if err != nil {
			return err
		}
		if watch != nil {
			watch(m)
		}
		switch m.Kind {
		case protocol.KindMatch:
			return nil
		case protocol.KindSeat:
			unanswered, overtaken = 0, 0
		case protocol.KindState: // an answer that is taken is acknowledged before the view that follows from it
			overtaken = unanswered
		case protocol.KindOK, protocol.KindError:
			if m.Kind == protocol.KindError && overtaken == 0 {
				return fmt.Errorf("the table refuses an answer: %s", diag.Printable(m.Text))
			}
			unanswered, overtaken = unanswered-1, max(overtaken-1, 0)
		case protocol.KindSideboard:
			if c.Game > 1 {
				swap = protocol.Swap{}
			}
			unanswered++
			c.Send(swap.Line())
		case protocol.KindRequest:
			choice, only := m.Request.OnlyAnswer()
			if !only {
				if choice, err = player.Choose(ctx, bot.Decision{View: c.View, Deck: c.Deck}); err != nil {
					return err
				}
			}
			unanswered++
			c.Send(protocol.Pick(m.Request.Number, choice))
		}
	}
}
