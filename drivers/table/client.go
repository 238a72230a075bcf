package table

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/protocol"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

const greetingTime = 30 * time.Second

// Dialer opens a connection to a server.
type Dialer func(ctx context.Context) (net.Conn, error)

// TCP dials a host and port.
func TCP(address string) Dialer {
	return func(ctx context.Context) (net.Conn, error) {
		return (&net.Dialer{Timeout: greetingTime}).DialContext(ctx, "tcp", address)
	}
}

// Sight is all that a client knows. Later messages don't change what a copy of it holds.
type Sight struct {
	protocol.Standing
	Pool   string // the hash of the server's cards
	Deck   *deck.Deck
	Events []string
	View   *engine.PlayerView // nil before the first
	// Request is the seat's to answer, or nil.
	Request *protocol.Request
	// Sideboarding is set while the table waits for the seat's changes.
	Sideboarding bool
}

// Client holds one seat, and comes back to it when the connection drops.
// One goroutine may call Next while another calls Send.
type Client struct {
	Dial         Dialer
	Table, Token string
	// Patience is how long it tries to come back.
	Patience time.Duration
	Sight

	reader *protocol.Reader
	mu     sync.Mutex
	conn   net.Conn
	detach func() bool
}

// KindDropped is the Kind of the message with which Next tells of a lost connection. The next call comes back to the seat.
const KindDropped = "DROPPED"

// ErrDismissed is wrapped by the error for a client that the server has refused or sent away.
var ErrDismissed = errors.New("the server says")

// Close leaves the table. The seat can be claimed again.
func (c *Client) Close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.conn != nil {
		c.detach()
		_ = c.conn.Close()
	}
}

// Send writes a line. If the connection is down the line is lost, and the table asks again once the client is back.
func (c *Client) Send(line string) {
	c.mu.Lock()
	conn := c.conn
	c.mu.Unlock()
	if conn != nil {
		_, _ = io.WriteString(conn, line) // Next meets the same error
	}
}

// Next waits for a message, and takes it into the Sight. The first call claims the seat.
func (c *Client) Next(ctx context.Context) (m protocol.Message, err error) {
	if c.reader == nil {
		m, err = c.rejoin(ctx)
	} else if m, err = c.reader.Next(); err != nil {
		c.reader, c.Request, c.Sideboarding = nil, nil, false
		return protocol.Message{Kind: KindDropped, Text: err.Error()}, ctx.Err()
	}
	if err != nil {
		return m, err
	}
	return m, c.take(m)
}

func (c *Client) rejoin(ctx context.Context) (protocol.Message, error) {
	first, deadline := c.Standing.Table == "", time.Now().Add(c.Patience)
	for wait := 20 * time.Millisecond; ; wait = min(2*wait, time.Second) {
		m, err := c.join(ctx)
		if err == nil || first || errors.Is(err, ErrDismissed) || time.Now().After(deadline) {
			return m, err
		}
		select {
		case <-ctx.Done():
			return m, ctx.Err()
		case <-time.After(wait):
		}
	}
}

func (c *Client) join(ctx context.Context) (m protocol.Message, err error) {
	c.Close()
	conn, err := c.Dial(ctx)
	if err != nil {
		return m, fmt.Errorf("cannot reach the server: %w", err)
	}
	c.mu.Lock()
	c.conn, c.detach = conn, context.AfterFunc(ctx, func() { _ = conn.Close() })
	c.mu.Unlock()
	_ = conn.SetDeadline(time.Now().Add(greetingTime))
	reader := protocol.NewReader(newWholeLines(conn))
	for m.Kind != protocol.KindSeat {
		if m, err = reader.Next(); err != nil {
			return m, fmt.Errorf("the server gives no seat: %w", err)
		}
		switch m.Kind {
		case protocol.KindVersion: // the token goes only to what greets like a table
			c.Pool = m.Text
			c.Send(protocol.Join(c.Table, c.Token))
		case protocol.KindError, protocol.KindBye:
			return m, dismissal(m)
		}
	}
	c.reader = reader
	return m, conn.SetDeadline(time.Time{})
}

func dismissal(m protocol.Message) error {
	return fmt.Errorf("%w: %s", ErrDismissed, diag.Printable(m.Text))
}

func (c *Client) take(m protocol.Message) (err error) {
	switch m.Kind {
	case protocol.KindSeat, protocol.KindMatch, protocol.KindSideboard:
		c.Sideboarding = m.Kind == protocol.KindSideboard
		return c.Read(m)
	case protocol.KindGame:
		c.Events, c.Request, c.Sideboarding = nil, nil, false
		return c.Read(m)
	case protocol.KindDeck:
		c.Deck, err = m.Deck()
	case protocol.KindEvent:
		c.Events = append(c.Events, m.Text)
	case protocol.KindState:
		c.View, c.Request = m.View, nil
	case protocol.KindOK:
		c.Request, c.Sideboarding = nil, false
	case protocol.KindBye:
		return dismissal(m)
	case protocol.KindRequest, protocol.KindEnd:
		if r := m.Request; c.View == nil || r != nil && (r.Min < 0 || r.Min > r.Max || r.Max > len(r.Options)) {
			return fmt.Errorf("the server has sent a %s that makes no sense", m.Kind)
		}
		view := *c.View
		view.Result.Ending, view.Result.Winner = m.Result.Ending, m.Result.Winner
		if c.View, c.Request = &view, m.Request; m.Request != nil {
			view.Request = &m.Request.RequestView
		}
	}
	return err
}

// Record fetches the seat's match record. Nothing else may be calling Next.
func (c *Client) Record(ctx context.Context) (*mtgr.Record, error) {
	var content strings.Builder
	for c.Send(protocol.Line(protocol.KindRecord, "")); content.Len() <= text.MaxSize; {
		m, err := c.Next(ctx)
		switch {
		case err != nil:
			return nil, err
		case m.Kind == protocol.KindSeat:
			content.Reset()
			c.Send(protocol.Line(protocol.KindRecord, ""))
		case m.Kind == protocol.KindEndRecord:
			return mtgr.Parse("the table's record", content.String())
		case m.Kind == protocol.KindRecord:
			line, err := m.RecordLine()
			if err != nil {
				return nil, err
			}
			content.WriteString(line)
		}
	}
	return nil, fmt.Errorf("the table's record is %w", text.ErrTooLarge)
}

// SaveRecord writes the seat's match record, unless path is empty.
func (c *Client) SaveRecord(ctx context.Context, path string) error {
	if path == "" {
		return nil
	}
	record, err := c.Record(ctx)
	if err != nil {
		return err
	}
	return record.Save(path)
}
