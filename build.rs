//! Makes the build independent of the machine's database settings.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE");
    // Queries are checked against `.sqlx/`, whatever a stray DATABASE_URL says. Only
    // `scripts/prepare-queries` sets SQLX_OFFLINE=false, to write that folder anew.
    if std::env::var("SQLX_OFFLINE").as_deref() != Ok("false") {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }
}
