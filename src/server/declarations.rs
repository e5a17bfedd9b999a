//! The types of the replies, as the pages' type checker is told of them.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::fmt;

use ts_rs::{Config, TS, TypeVisitor};

/// It displays as `web/app/replies.d.ts`.
#[derive(Default)]
pub struct Declarations {
    seen: HashSet<TypeId>,
    /// Each type's declaration, under its name.
    types: BTreeMap<String, String>,
    /// The name of each route's reply.
    routes: BTreeMap<&'static str, String>,
}

fn config() -> Config {
    Config::new().with_large_int("number")
}

impl Declarations {
    pub fn add_route<T: TS + 'static>(&mut self, route: &'static str) {
        self.routes.insert(route, T::name(&config()));
        self.add::<T>();
    }

    /// Declares a type, and all that it is made of.
    pub fn add<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let declaration =
                format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config()));
            let other = self.types.insert(T::ident(&config()), declaration.clone());
            assert!(
                other.is_none_or(|other| other == declaration),
                "two types are one: {declaration}"
            );
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        self.add::<T>();
    }
}

impl fmt::Display for Declarations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "// Generated from the server's types by `WRITE_TYPES=1 cargo test --bin fireside`.\n"
        )?;
        writeln!(f, "/** What each route answers with. */\nexport type Routes = {{")?;
        self.routes.iter().try_for_each(|(route, reply)| writeln!(f, "  \"{route}\": {reply};"))?;
        writeln!(f, "}};")?;
        for declaration in self.types.values() {
            writeln!(f)?;
            declaration.lines().try_for_each(|line| writeln!(f, "{}", line.trim_end()))?;
        }
        Ok(())
    }
}
