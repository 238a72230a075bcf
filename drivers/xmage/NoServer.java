package manaproof.xmage;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Properties;
import java.util.logging.Logger;

/**
 * XMage opens its card database in a mode that starts a TCP server. This is then the only JDBC driver, and whatever it
 * is asked for, it opens an empty database in memory: so there is no port, and no file.
 */
final class NoServer implements Driver {
    private static final String IN_MEMORY = "jdbc:h2:mem:cards;IGNORECASE=TRUE";

    private final Driver h2;

    private NoServer(Driver h2) {
        this.h2 = h2;
    }

    static void install() throws SQLException {
        Driver h2 = DriverManager.getDriver(IN_MEMORY);
        for (Driver driver : Collections.list(DriverManager.getDrivers())) {
            DriverManager.deregisterDriver(driver);
        }
        DriverManager.registerDriver(new NoServer(h2));
    }

    @Override
    public Connection connect(String url, Properties settings) throws SQLException {
        return h2.connect(IN_MEMORY, new Properties());
    }

    @Override
    public boolean acceptsURL(String url) {
        return true;
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, Properties settings) {
        return new DriverPropertyInfo[0];
    }

    @Override
    public int getMajorVersion() {
        return h2.getMajorVersion();
    }

    @Override
    public int getMinorVersion() {
        return h2.getMinorVersion();
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() {
        return Logger.getGlobal();
    }
}
