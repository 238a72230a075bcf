package manaproof.xmage;

/** Ends a game from inside a callback. It is an Error, since XMage catches every Exception and plays on. */
final class Stop extends Error {
    /** The kind of a Stop that says that a trial's action was taken. The other kinds are the protocol's endings. */
    static final String ALLOWED = "allowed";

    final String kind;

    Stop(String kind, String why) {
        super(why, null, false, false);
        this.kind = kind;
    }
}
