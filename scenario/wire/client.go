package wire

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
)

// mostFaults is how many scenarios in a row may break an adapter before it is no longer started again.
const mostFaults = 10

// Client runs an adapter: one process for each scenario that is under way at once. Goroutines may share it.
type Client struct {
	Hello Hello

	start   func() (*process, *Hello, error)
	timeout time.Duration

	mu     sync.Mutex
	idle   []*process
	faults int
}

// Start runs a command in the system's shell, and reads its handshake. The timeout is for that and for each
// scenario. Its processes end with the context.
func Start(ctx context.Context, command string, timeout time.Duration) (*Client, error) {
	c := &Client{timeout: timeout, start: func() (*process, *Hello, error) { return startProcess(ctx, command, timeout) }}
	p, hello, err := c.start()
	if err != nil {
		return nil, err
	}
	c.Hello, c.idle = *hello, []*process{p}
	return c, nil
}

// Can reports whether the adapter has a capability.
func (c *Client) Can(capability string) bool { return slices.Contains(c.Hello.Can, capability) }

// Play returns the adapter's reply. After an error, the next scenario gets a new process.
func (c *Client) Play(sc *Scenario) (*Reply, error) {
	p, err := c.take()
	var reply *Reply
	if err == nil {
		reply, err = within(p, c.timeout, func() (*Reply, error) { return p.exchange(sc) })
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if err != nil {
		c.faults++
		return nil, err
	}
	c.idle, c.faults = append(c.idle, p), 0
	return reply, nil
}

func (c *Client) take() (p *process, err error) {
	c.mu.Lock()
	hopeless := c.faults >= mostFaults
	if n := len(c.idle); n > 0 {
		p, c.idle = c.idle[n-1], c.idle[:n-1]
	}
	c.mu.Unlock()
	switch {
	case p != nil:
		return p, nil
	case hopeless:
		return nil, fmt.Errorf("the adapter is not started again, since it failed %d times in a row", mostFaults)
	}
	p, hello, err := c.start()
	if err == nil && !slices.Equal(hello.Can, c.Hello.Can) {
		p.kill()
		return nil, errors.New("the adapter was started again, and now has other capabilities")
	}
	return p, err
}

// Close ends the adapter's processes. No scenario may be under way.
func (c *Client) Close() {
	for _, p := range c.idle {
		p.close()
	}
	c.idle = nil
}
