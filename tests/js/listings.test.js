import { testListings } from "../support/listings.js";

testListings({ compiled: false });
