/** In `users`: a staff account. */
export interface UserDocument {
  _id: string;
  /** In lower case. */
  username: string;
  /** A salted scrypt hash. */
  password: string;
  createdAt: Date;
}

/** In `staff_sessions`: one login. A copy of it cannot be used to log in. */
export interface SessionDocument {
  /** The SHA-256 of the cookie's token. */
  _id: string;
  userId: string;
  /** A digest of the password hash that the login was checked against. */
  passwordStamp: string;
  expiresAt: Date;
}
