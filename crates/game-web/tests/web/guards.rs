use crate::client::Site;
use game_web::Server;
use std::path::Path;

fn status(site: &Site, line: &str, host: &str, origin: Option<&str>) -> u16 {
    let origin = origin.map(|origin| format!("\r\nOrigin: {origin}")).unwrap_or_default();
    site.request(line, &format!("Host: {host}{origin}"), br#"{"game": "marry"}"#).status
}

#[test]
fn only_the_servers_own_names_are_answered() {
    let site = Site::new();
    assert!(site.address().starts_with("127.0.0.1:"));
    for host in ["localhost", "LOCALHOST:1968", "127.0.0.1:80", "[::1]:1968"] {
        assert_eq!(status(&site, "GET /", host, None), 200, "{host}");
    }
    for host in ["other.example", "localhost.other.example", "other.example@localhost", ""] {
        assert_eq!(status(&site, "GET /", host, None), 403, "{host}");
    }
}

#[test]
fn pages_of_other_sites_can_neither_post_nor_open_a_socket() {
    let site = Site::new();
    let host = "localhost:1968";
    assert_eq!(status(&site, "POST /api/tables", host, Some("http://localhost:1968")), 201);
    for origin in ["http://other.example", "http://localhost:1969", "null"] {
        for line in ["POST /api/tables", "POST /api/records", "GET /api/tables/any/socket"] {
            assert_eq!(status(&site, line, host, Some(origin)), 403, "{line} from {origin}");
        }
    }
}

#[test]
fn behind_a_proxy_the_public_url_is_the_servers_own() {
    let site = Site::with(|config| config.url = Some("https://Games.example:443/".into()));
    assert_eq!(site.get("/api/server").json()["url"], "https://games.example");
    let post = |host, origin| status(&site, "POST /api/tables", host, Some(origin));
    assert_eq!(post("games.example", "https://games.example"), 201);
    assert_eq!(post("127.0.0.1:1968", "https://games.example"), 201);
    assert_eq!(post("games.example", "http://games.example"), 403);

    for url in ["games.example", "ftp://games.example", "https://games.example/sackson"] {
        let mut config = site.config.clone();
        config.url = Some(url.into());
        assert!(Server::start(config).err().unwrap().to_string().contains("with no path"), "{url}");
    }
}

#[test]
fn every_response_carries_the_content_security_policy() {
    let site = Site::new();
    for path in ["/", "/t/any", "/page/main.js", "/api/games", "/nothing"] {
        let head = site.get(path).head;
        assert!(head.contains("content-security-policy: default-src 'none'; script-src 'self';"));
        assert!(head.contains("x-content-type-options: nosniff"));
    }
}

#[test]
fn every_file_of_the_page_is_built_in_and_names_no_game() {
    let (site, root) = (Site::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("page"));
    let mut paths = vec![root.clone()];
    while let Some(path) = paths.pop() {
        if path == root.join("site") {
            continue;
        } else if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if ["js", "css", "svg"].map(Some).contains(&path.extension().unwrap().to_str()) {
            let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            let served = site.get(&format!("/page/{name}")).body;
            assert!(served == std::fs::read_to_string(&path).unwrap(), "{name} is not built in");
            // A name of one word, such as `focus`, may be an ordinary word of the page.
            let mut names = game_registry::games().into_iter().map(|kind| kind.info().name);
            assert!(!names.any(|game| game.contains('-') && served.contains(game)), "{name}");
        }
    }
}
