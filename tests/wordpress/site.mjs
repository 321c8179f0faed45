// Starts a WordPress in a temporary folder, with its own database. It listens on the loopback address only.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { freePort } from "../browser/drivers.mjs";

export const PASSWORD = "glider-gun-30";

async function waitUntil(isReady) {
  for (let tries = 0; !(await isReady()); tries++) {
    if (tries > 300) throw new Error("WordPress did not start");
    await setTimeout(100);
  }
}

const createConfig = (folder, url) => `<?php
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${folder}/socket');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', '${folder}/log');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
`;

const INSTALL_SCRIPT = `<?php
define('WP_INSTALLING', true);
function wp_new_blog_notification() {}
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
wp_install('School', 'admin', 'admin@example.org', false, '', '${PASSWORD}');
wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
switch_theme('twentytwentythree');
// Avatars would come from Gravatar, which is another host.
update_option('show_avatars', 0);
`;

export async function startWordPress() {
  const folder = mkdtempSync(join(tmpdir(), "life-wordpress-"));
  const root = join(folder, "site");
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const servers = [];
  const log = () => readFileSync(join(folder, "log"), "utf8");
  const stop = async () => {
    const running = servers.filter((server) => server.exitCode === null);
    await Promise.all(running.map((server) => (process.kill(-server.pid), once(server, "exit"))));
    rmSync(folder, { recursive: true });
  };
  const start = (program, options, env) =>
    servers.push(spawn(program, options, { env: { ...process.env, ...env }, stdio: "ignore", detached: true }));
  writeFileSync(join(folder, "log"), "");
  try {
    cpSync(process.env.WORDPRESS ?? "/usr/share/wordpress", root, {
      recursive: true,
      dereference: true,
      filter: (path) => !/\.htaccess$|wp-config\.php$/.test(path),
    });
    writeFileSync(join(root, "wp-config.php"), createConfig(folder, url));
    writeFileSync(join(folder, "first.sql"), "CREATE DATABASE wordpress;\n");

    const database = ["--no-defaults", `--datadir=${folder}/data`, `--user=${userInfo().username}`];
    execFileSync("mariadb-install-db", [...database, "--auth-root-authentication-method=normal"], { stdio: "pipe" });
    start("mariadbd", [
      ...database,
      "--skip-networking",
      `--socket=${folder}/socket`,
      `--init-file=${folder}/first.sql`,
    ]);
    await waitUntil(() => existsSync(join(folder, "socket")));
    execFileSync("php", { cwd: root, input: INSTALL_SCRIPT });

    start("php", ["-d", "opcache.enable_cli=1", "-S", `127.0.0.1:${port}`, "-t", root], {
      PHP_CLI_SERVER_WORKERS: "4",
    });
    await waitUntil(() =>
      fetch(`${url}/wp-login.php`).then(
        ({ ok }) => ok,
        () => false,
      ),
    );
  } catch (error) {
    console.error(log());
    await stop();
    throw error;
  }
  return { url, stop, log };
}
